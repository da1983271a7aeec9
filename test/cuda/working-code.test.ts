import { expect, test } from 'vitest';
import { findingsIn, problemsIn, summary } from './support.ts';

const create = (modes = '', array = 'a') =>
  `cudaResourceDesc r = {}; r.res.array.array = ${array}; cudaTextureDesc d = {}; ${modes} cudaTextureObject_t t; cudaCreateTextureObject(&t, &r, &d, 0);`;
const FLOATS = 'cudaChannelFormatDesc c = cudaCreateChannelDesc<float>(); cudaArray_t a;';
const READ_1D =
  '__global__ void k(cudaTextureObject_t t, float* o) { *o = tex1D<float>(t, 0.5f); }';

const CHECK = '#define CHECK(call) do { if (call) puts(#call); } while (0)\n';

const OWNER = `struct Tex {
  cudaTextureObject_t h = 0;
  Tex() = default;
  Tex(cudaArray_t a) { ${create()} h = t; }
  Tex(Tex&& o) : h(o.h) { o.h = 0; }
  Tex& operator=(Tex&& o) { if (this != &o) { if (h) cudaDestroyTextureObject(h); h = o.h; o.h = 0; } return *this; }
  ~Tex() { if (h) cudaDestroyTextureObject(h); }
};
${READ_1D}`;
const using = (setUp, handle) =>
  `${OWNER} void f(cudaArray_t a) { ${setUp} k<<<1, 1>>>(${handle}, o); cudaDeviceSynchronize(); }`;

test.each([
  ['one of two owners', using('Tex x(a), y(a); auto chosen = (flag ? x : y).h;', 'x.h')],
  [
    'a counted owner that a getter copies',
    `${READ_1D} struct Tex { cudaTextureObject_t h; int* n = new int(1); Tex(cudaArray_t a) { ${create()} h = t; } Tex(const Tex& o) : h(o.h), n(o.n) { ++*n; } ~Tex() { if (!--*n) cudaDestroyTextureObject(h); } }; struct Box { Tex t; Tex get() { return t; } }; void f(cudaArray_t a) { Box b{Tex(a)}; auto h = b.get().h; k<<<1, 1>>>(h, o); cudaDeviceSynchronize(); }`,
  ],

  ['an owner that is move-assigned', using('Tex x; x = Tex(a); x = Tex(a);', 'x.h')],
  [
    'an owner that is moved into a vector',
    using(
      'std::vector<Tex> v; Tex x(a); v.push_back(std::move(x)); v.push_back(Tex(a));',
      'v[0].h',
    ),
  ],
  [
    'an owner that is moved into a member',
    using('struct Box { Tex t; Box(Tex x) : t(std::move(x)) {} }; Box b{Tex(a)};', 'b.t.h'),
  ],
  [
    'an owner that is forwarded',
    `${OWNER} struct Box { Tex t; template <class T> Box(T&& x) : t(std::forward<T>(x)) {} }; void f(cudaArray_t a) { Box b{Tex(a)}; k<<<1, 1>>>(b.t.h, o); cudaDeviceSynchronize(); }`,
  ],
  ['an owner in an optional', using('std::optional<Tex> x; x.emplace(a); x = Tex(a);', 'x->h')],
  [
    'an owner in a smart pointer',
    using(
      'std::unique_ptr<Tex> p(new Tex(a)); auto q = std::move(p); p = std::make_unique<Tex>(a);',
      'q->h',
    ),
  ],
  [
    'an owner that a lambda returns',
    using('auto make = [&] { Tex x(a); return x; }; const Tex& y = make();', 'y.h'),
  ],
  [
    'an owner in a struct that is returned',
    `${OWNER} struct Pair { Tex a, b; }; Pair two(cudaArray_t a) { Tex x(a); return {std::move(x), Tex(a)}; } void f(cudaArray_t a) { Pair p = two(a); k<<<1, 1>>>(p.a.h, o); cudaDeviceSynchronize(); }`,
  ],
  ['an array of owners', using('Tex x[2] = {Tex(a), Tex(a)}; std::swap(x[0], x[1]);', 'x[1].h')],

  [
    'one object in main, inside a checking macro',
    `${CHECK}int main() { CHECK(cudaCreateTextureObject(&made, &r, &d, 0)); cudaTextureObject_t t; CHECK(cudaCreateTextureObject(&t, &r, &d, 0)); }`,
  ],
  [
    'the wrap that memset leaves',
    `void f(cudaArray_t a) { ${create()} cudaDestroyTextureObject(t); }`,
  ],
  [
    'wrap on an axis that the texture lacks',
    `int main() { ${FLOATS} cudaMallocArray(&a, &c, 8); ${create('d.addressMode[2] = cudaAddressModeWrap;')} cudaDestroyTextureObject(t); }`,
  ],
  [
    'binding twice, and without a size',
    'texture<float> t; void f(float* p, float* q) { cudaBindTexture(0, t, p); cudaBindTexture(0, t, q); }',
  ],
  [
    'halves through a reference of floats',
    'texture<float, 2> t; void f() { cudaChannelFormatDesc c = cudaCreateChannelDescHalf(); cudaArray* a; cudaMallocArray(&a, &c, 8, 8); cudaBindTextureToArray(t, a); }',
  ],
  [
    'doubles as int2',
    'texture<int2> t; void f(double* p, int n) { cudaBindTexture(0, t, p, n * sizeof(double)); }',
  ],
  [
    'a part of a buffer',
    'texture<float> t; void f() { float* p; cudaMalloc(&p, 4096); cudaBindTexture(0, t, p, 256 * sizeof(float)); }',
  ],
  [
    'a copy of a quarter of each row',
    `void f(float* p) { ${FLOATS} cudaMallocArray(&a, &c, 64, 64); cudaMemcpy2DToArray(a, 0, 0, p, 256, 16 * sizeof(float), 64, kind); }`,
  ],
  [
    'a handle that is packed into numbers',
    `void f(cudaArray_t a, uint2* out) { ${create()} *out = make_uint2(t & 0xffffffff, t >> 32); }`,
  ],
  [
    'a global vector that is filled elsewhere',
    `std::vector<float> knots; void f() { ${FLOATS} cudaMallocArray(&a, &c, knots.size()); }`,
  ],
  [
    'a member that a setter fills',
    `struct S { std::vector<float> v; int w; S() : w(0) {} void up() { ${FLOATS} cudaMallocArray(&a, &c, w); cudaMallocArray(&a, &c, v.size()); } };`,
  ],
  [
    'sizes through std::tie',
    `void f() { int w = 0, h = 0; std::tie(w, h) = sizeOf(image); ${FLOATS} cudaMallocArray(&a, &c, w, h); }`,
  ],
  [
    'sizes from a callback',
    `int main() { int w = 0; parse([&](int n) { w = n; }); ${FLOATS} cudaMallocArray(&a, &c, w); }`,
  ],
  [
    'sizes from an override',
    `struct B { int w = 0; virtual void load() {} void up() { load(); ${FLOATS} cudaMallocArray(&a, &c, w); } }; struct D : B { void load() override { w = 4; } }; int main() { B* b = new D; b->up(); }`,
  ],
  [
    'a handle that an algorithm destroys',
    `void f(cudaArray_t a) { ${create()} std::vector<cudaTextureObject_t> v{t}; std::for_each(v.begin(), v.end(), cudaDestroyTextureObject); }`,
  ],
  [
    'a handle that is made once',
    `${READ_1D} void render(cudaArray_t a, float* o) { static cudaTextureObject_t kept = 0; if (!kept) { ${create()} kept = t; } k<<<1, 1>>>(kept, o); }`,
  ],
  [
    'a launch that a graph captures and runs',
    `${READ_1D} void f(cudaArray_t a, cudaStream_t s) { ${create()} k<<<1, 1, 0, s>>>(t, o); cudaGraphLaunch(g, s); cudaStreamSynchronize(s); cudaDestroyTextureObject(t); }`,
  ],
  [
    'a wait through another stream',
    `${READ_1D} void f(cudaArray_t a) { ${create()} cudaStream_t s, u; cudaStreamCreate(&s); cudaStreamCreate(&u); k<<<1, 1, 0, s>>>(t, o); cudaEventRecord(e, s); cudaStreamWaitEvent(u, e); cudaStreamSynchronize(u); cudaDestroyTextureObject(t); }`,
  ],
  [
    'a wait by a copy into a host vector',
    `${READ_1D} void f(cudaArray_t a, thrust::device_vector<float>& out) { ${create()} k<<<1, 1>>>(t, o); thrust::host_vector<float> h = out; cudaDestroyTextureObject(t); }`,
  ],
  [
    'a destroy in a stream callback',
    `${READ_1D} void f(cudaArray_t a) { ${create()} k<<<1, 1>>>(t, o); cudaStreamAddCallback(0, release, new Box{t}, 0); }`,
  ],
  [
    'a descriptor that is changed for the next object',
    `void f(cudaArray_t a, cudaTextureObject_t* o) { ${create()} o[0] = t; d.filterMode = cudaFilterModeLinear; o[1] = makeFrom(r, d); }`,
  ],
  [
    'a descriptor that a helper zeroes',
    'template <class T> void zero(T& x) { memset(&x, 0, sizeof(T)); } void f(cudaResourceDesc r, cudaTextureObject_t* t) { cudaTextureDesc d; zero(d); cudaCreateTextureObject(t, &r, &d, 0); }',
  ],
  [
    'a device array by its symbol',
    '__device__ float table[64]; texture<float> t; void f() { void* p; cudaGetSymbolAddress(&p, table); cudaBindTexture(0, t, p, 256); }',
  ],
  [
    'mapped host memory',
    'texture<float> t; void f() { float *h = (float*)malloc(256), *p; cudaHostRegister(h, 256, 2); cudaHostGetDevicePointer(&p, h, 0); cudaBindTexture(0, t, p, 256); }',
  ],
  [
    'host or device memory, by a flag',
    'texture<float> t; void f(bool gpu) { float* p = 0; if (!gpu) p = new float[64]; else p = deviceAlloc(64); if (gpu) cudaBindTexture(0, t, p, 256); }',
  ],
  [
    'a reference for each namespace',
    'namespace a { texture<int, 2> t; } namespace b { texture<float, 2> t; void f(cudaArray* x) { t.filterMode = cudaFilterModeLinear; cudaBindTextureToArray(t, x); } }',
  ],
])('%s raises no alarm', async (_, source) => {
  expect(summary(await problemsIn(source, '11.8'))).toEqual([]);
});

test('a fetch whose texture is unknown is marked, and the others are not', async () => {
  const source = `${READ_1D}\n__global__ void other(Maps m, float* o) { *o = tex2D<float>(m.height, 1, 1); }
void f(cudaArray_t a) { ${create()} k<<<1, 1>>>(t, o); cudaDeviceSynchronize(); cudaDestroyTextureObject(t); }`;
  expect(summary(await findingsIn(source))).toEqual(['not-understood:2']);
});

test('a checking macro hides neither a late mode nor an unused offset', async () => {
  const source = `${CHECK}texture<float> part;
void f(cudaResourceDesc r, cudaTextureObject_t* t) { cudaTextureDesc d = {}; CHECK(cudaCreateTextureObject(t, &r, &d, 0)); d.normalizedCoords = 1; }
void g() { float* p; size_t lead; cudaMalloc(&p, 256); CHECK(cudaBindTexture(&lead, part, p + 4, 64)); }`;
  expect(summary(await problemsIn(source))).toEqual([
    'modes-set-after-create:3',
    'offset-ignored:4',
  ]);
});

test.each([
  ['note', 'k<<<1, 1>>>(t, o); cudaDestroyTextureObject(t);'],
  ['warning', 'k<<<1, 1>>>(t, o); cudaDestroyTextureObject(t); cudaDeviceSynchronize();'],
  ['warning', 'k<<<1, 1, 0, s>>>(t, o); cudaDestroyTextureObject(t);'],
])('a destroy without a wait is a %s in %s', async (severity, ending) => {
  const source = `${READ_1D} void f(cudaArray_t a, cudaStream_t s) { ${create()} ${ending} }`;
  expect(await findingsIn(source)).toMatchObject([{ rule: 'released-too-early', severity }]);
});

test('a limit that is only printed guards nothing', async () => {
  const source = `void f() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); printf("%d", p.maxTexture1D); ${FLOATS} cudaMallocArray(&a, &c, 1 << 20); }`;
  expect(summary(await problemsIn(source))).toEqual(['size-limit:1']);
});
