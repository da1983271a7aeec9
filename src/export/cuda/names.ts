const words = (text: string): string => `(${text.trim().replace(/\s+/g, '|')})`;

/** What the generated code calls its own variables and functions. */
const OWN = words(String.raw`i at out count zero pixel Pixel render renderPixels lastLevel proof
  Failure CHECK CHECK_DRIVER (fetch|sample|bind)_\w+ (createTexture|setModes)\d*`);

/** Locals, which a function of several textures prefixes. */
const LOCALS = words(`texels width height depth layers levels? array levelArray extent copy source
  rowBytes devPtr pitch pitchInBytes sizeInBytes desc mipmap channelDesc resDesc texDesc texRef
  offset shift module kernel kernelCopy args`);

const MATH = words(`a?(sin|cos|tan)h? atan2 sincos (sin|cos)pi r?sqrt r?cbrt exp(2|10|m1)? pow nan
  log(2|10|1p|b)? erfc?(inv)? [lt]?gamma [jy][01n] r?norm normcdf r?hypot ceil floor trunc l?round
  l?rint [fl]?abs u?m(in|ax) fm(in|ax|a|od) modf remainder finite is(nan|inf|finite) l?div`);

/** The macros and globals of C and CUDA that a texture may well be named after. */
const LIBRARY = words(String.raw`NULL EOF NAN INFINITY FILE errno std(in|out|err)? linux unix nv
  M_\w+ \w+_(MAX|MIN) \w+_t CU[a-z_]\w+ cu[A-Z]\w+ abort exit free malloc calloc index rindex select
  s?rand(om)? remove rename rewind system time timezone daylight clock tm all any ballot surface
  warpSize assert f?printf puts mem(cpy|set) compl bitand bitor noexcept decltype alignas alignof`);

const TAKEN = new RegExp(String.raw`^(${OWN}|(\w+_)?${LOCALS}|${MATH}[fl]?|${LIBRARY})$`);

/** A texture's variable. An identifier never ends in `_`, so adding one makes no other's name. */
export function variableName(identifier: string): string {
  return TAKEN.test(identifier) ? `${identifier}_` : identifier;
}
