namespace proof {

typedef std::vector<unsigned char> Bytes;

// A fetch's arguments, and the bits that the playground gives for each channel.
template <class At>
struct Fetch {
  At at;
  uint32_t expected[4];
};

// The start of a line of a capture file, and how many bytes of the texels that line holds.
struct Capture {
  const char* start;
  size_t bytes;
};

int passed = 0, failed = 0, unproved = 0;
FILE* captureFile = nullptr;

[[noreturn]] void stop(const char* problem, const char* name) {
  fprintf(stderr, problem, name);
  exit(2);
}

template <class T, size_t N>
Bytes inlined(const T (&values)[N]) {
  return Bytes((const unsigned char*)values, (const unsigned char*)(values + N));
}

Bytes load(const char* name, size_t size) {
  Bytes bytes(size + 1);
  FILE* file = fopen(name, "rb");
  if (!file) stop("%s is missing: run this program in the folder that its zip was unpacked in.\n", name);
  if (fread(bytes.data(), 1, size + 1, file) != size) stop("%s has the wrong length.\n", name);
  fclose(file);
  bytes.pop_back();
  return bytes;
}

// The shortest decimal that reads back as the same float.
std::string text(float value) {
  char digits[32];
  for (int precision = 6; precision <= 9; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, value);
    if (strtof(digits, nullptr) == value) break;
  }
  return digits;
}

template <class Integer>
std::string text(Integer value) {
  return std::to_string(value);
}

template <class Scalar, class Vector>
std::string list(const Vector& vector) {
  Scalar values[sizeof vector / sizeof(Scalar)];
  memcpy(values, &vector, sizeof vector);
  std::string joined;
  for (Scalar value : values) joined += (joined.empty() ? "" : ", ") + text(value);
  return joined;
}

std::string arguments(int index) { return text(index); }

template <class At>
std::string arguments(const At& at) {
  return list<float>(at);
}

uint32_t bitsOf(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

template <class Integer>
uint32_t bitsOf(Integer value) {
  return value;
}

void writeBase64(const void* data, size_t size) {
  const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (size_t at = 0; at < size; at += 3) {
    unsigned char bytes[3] = {};
    size_t count = size - at < 3 ? size - at : 3;
    memcpy(bytes, (const char*)data + at, count);
    uint32_t group = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    for (size_t i = 0; i < 4; i++) fputc(i > count ? '=' : digits[group >> (18 - 6 * i) & 63], captureFile);
  }
}

void record(Capture capture, const Bytes& texels, const std::vector<uint32_t>& words) {
  if (!captureFile) return;
  if (!capture.start) {
    puts("  Not in the capture file, whose format can't hold this binding.");
    return;
  }
  fprintf(captureFile, "%s,\"data\":\"", capture.start);
  writeBase64(texels.data(), capture.bytes);
  fputs("\",\"expected\":\"", captureFile);
  writeBase64(words.data(), words.size() * sizeof(uint32_t));
  fputs("\"}\n", captureFile);
}

void reportFailure(const Failure& failure) {
  printf("  %s\n  fails with %s: %s\n", failure.call, cudaGetErrorName(failure.status),
         cudaGetErrorString(failure.status));
  cudaGetLastError();
}

// Fetches on the GPU, and compares the bits of each channel, a Scalar, with the playground's.
template <class Scalar, class Texel, class At, class Out, size_t N>
void compare(const char* title, void (*sample)(const Texel*, const At*, Out*, int),
             const Bytes& texels, const Fetch<At> (&fetches)[N], Capture capture) {
  const size_t channels = sizeof(Out) / sizeof(Scalar);
  printf("\n%s\n", title);
  At places[N];
  Scalar values[N][channels];
  for (size_t i = 0; i < N; i++) places[i] = fetches[i].at;
  try {
    At* at;
    Out* out;
    CHECK(cudaMalloc(&at, sizeof places));
    CHECK(cudaMalloc(&out, sizeof values));
    CHECK(cudaMemcpy(at, places, sizeof places, cudaMemcpyHostToDevice));
    CHECK(cudaMemset(out, 0xcd, sizeof values));  // so that a kernel that never ran can't pass
    sample((const Texel*)texels.data(), at, out, N);
    CHECK(cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(at));
    CHECK(cudaFree(out));
  } catch (const Failure& failure) {
    reportFailure(failure);
    puts("  FAIL: the playground expects no error.");
    failed += N;
    return;
  }
  std::vector<uint32_t> words;
  for (size_t i = 0; i < N; i++) {
    Scalar expected[channels];
    for (size_t c = 0; c < channels; c++) {
      memcpy(&expected[c], &fetches[i].expected[c], sizeof(Scalar));
      words.push_back(bitsOf(values[i][c]));
    }
    bool isSame = memcmp(values[i], expected, sizeof expected) == 0;
    (isSame ? passed : failed)++;
    printf("  %s  (%s)  GPU: %s  playground: %s\n", isSame ? "PASS" : "FAIL", arguments(places[i]).c_str(),
           list<Scalar>(values[i]).c_str(), list<Scalar>(expected).c_str());
  }
  record(capture, texels, words);
}

// Runs a setup that the playground says fails. It gets no coordinates, so nothing is ever fetched.
template <class Texel, class At, class Out>
void expectError(const char* title, void (*sample)(const Texel*, const At*, Out*, int),
                 size_t bytes, cudaError_t expected) {
  printf("\n%s\n", title);
  cudaError_t status = cudaSuccess;
  try {
    sample((const Texel*)Bytes(bytes).data(), nullptr, nullptr, 0);
  } catch (const Failure& failure) {
    reportFailure(failure);
    status = failure.status;
  }
  if (status == expected) puts("  The playground expects this error. No value was fetched.");
  else printf("  FAIL: the playground expects %s.\n", cudaGetErrorName(expected));
  (status == expected ? unproved : failed)++;
}

void skip(const char* title, const char* why) {
  printf("\n%s\n  Not run. %s\n", title, why);
  unproved++;
}

void start(int argc, char** argv) {
  bool captures = argc == 3 && strcmp(argv[1], "--capture") == 0;
  if (argc > 1 && !captures) stop("Usage: %s [--capture FILE]\n", argv[0]);
  cudaDeviceProp gpu;
  cudaError_t status = cudaGetDeviceProperties(&gpu, 0);
  if (status != cudaSuccess) stop("No GPU to run on: %s\n", cudaGetErrorString(status));
  if (captures && !(captureFile = fopen(argv[2], "w"))) stop("%s can't be written.\n", argv[2]);
  printf("%s (sm_%d%d)\n", gpu.name, gpu.major, gpu.minor);
}

int finish() {
  if (captureFile && (ferror(captureFile) || fclose(captureFile) != 0)) {
    stop("%s can't be written.\n", "The capture file");
  }
  const char* verdict = failed ? "FAIL" : unproved || !passed ? "INCOMPLETE" : "PASS";
  printf("\n%s: %d of %d results agree with the playground.\n", verdict, passed, passed + failed);
  if (unproved) printf("Textures that gave no values: %d.\n", unproved);
  return failed ? 1 : unproved || !passed ? 2 : 0;
}

}  // namespace proof
