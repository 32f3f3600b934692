// Writes WebAssembly's binary format from expressions, so that the kernels are TypeScript source and need no compiler.
// The numbers are those of the WebAssembly 2.0 specification, chapter 5.

/** Bytes, nested as the expressions were. */
export type Code = number | readonly Code[];

const TYPES = { int: 0x7f, float: 0x7d, vector: 0x7b };
export type ValueType = keyof typeof TYPES;

/** As an expression, a variable gives its value. */
export type Variable = readonly [get: number, index: number];

const END = 0x0b;
export const PAGE_BYTES = 65_536;
const MOST_PAGES = 16_384;

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

const bytesOf = (code: Code): number[] => (typeof code === 'number' ? [code] : code.flatMap(bytesOf));
const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(bytesOf(code));
const named = (name: string): Code => list([...name].map((letter) => letter.charCodeAt(0)));
const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];
const lanes = (values: Float32Array | Int32Array): Code => [simd(0x0c), [...new Uint8Array(values.buffer)]];
const address = (offset: number): Code => [2, unsigned(offset)];

function operator(opcode: Code): (...operands: Code[]) => Code {
  return (...operands) => [operands, opcode];
}

export const set = ([, index]: Variable, value: Code): Code => [value, 0x21, index];

/** Runs the body, and again for as long as the condition holds. */
export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, END];

/** Single 32-bit integers, which serve as addresses in bytes. */
export const int = {
  of: (value: number): Code => [0x41, signed(value)],
  add: operator(0x6a),
  mul: operator(0x6c),
  below: operator(0x49),
};

export const advance = (variable: Variable, by: Code): Code => set(variable, int.add(variable, by));

/** Single 32-bit floats. */
export const float = { add: operator(0x92), max: operator(0x97) };

/** Vectors of 128 bits, whatever they hold. */
export const vector = {
  load: (at: Code, offset = 0): Code => [at, simd(0x00), address(offset)],
  /** Four copies of the 32 bits at an address. */
  loadSpread: (at: Code, offset = 0): Code => [at, simd(0x09), address(offset)],
  store: (at: Code, value: Code, offset = 0): Code => [at, value, simd(0x0b), address(offset)],
  storeLane: (at: Code, value: Code, lane: number, offset: number): Code => [
    at,
    value,
    simd(0x5a),
    address(offset),
    lane,
  ],
  and: operator(simd(0x4e)),
  or: operator(simd(0x50)),
  xor: operator(simd(0x51)),
};

/** Vectors of four floats. */
export const floats = {
  of: (value: number): Code => lanes(new Float32Array(4).fill(value)),
  spread: operator(simd(0x13)),
  lane: (value: Code, lane: number): Code => [value, simd(0x1f), lane],
  fromInts: operator(simd(0xfa)),
  above: operator(simd(0x44)),
  sqrt: operator(simd(0xe3)),
  add: operator(simd(0xe4)),
  sub: operator(simd(0xe5)),
  mul: operator(simd(0xe6)),
  div: operator(simd(0xe7)),
  min: operator(simd(0xea)),
  max: operator(simd(0xeb)),
};

/** Vectors of four 32-bit integers. */
export const ints = {
  of: (...values: number[]): Code => lanes(Int32Array.from({ length: 4 }, (_, at) => values[at % values.length])),
  spread: operator(simd(0x11)),
  shiftLeft: (value: Code, bits: number): Code => [value, int.of(bits), simd(0xab)],
  shiftRight: (value: Code, bits: number): Code => [value, int.of(bits), simd(0xad)],
  add: operator(simd(0xae)),
  sub: operator(simd(0xb1)),
  mul: operator(simd(0xb5)),
  /** The eight integers of two vectors, in 16 bits each. */
  narrow: operator(simd(0x85)),
  /** Multiplies two vectors of eight 16-bit integers, and adds up each two neighbouring products. */
  dotPairs: operator(simd(0xba)),
};

export interface Routine<Parameters extends number[] = number[]> {
  type: Code;
  body: Code;
  /** Never set. It carries the type by which JavaScript calls the routine. */
  call?: (...parameters: Parameters) => number;
}

export type Declare = (type: ValueType) => Variable;

/** A function of at most 128 variables. If it has a `result`, that is the body's last expression. */
export function routine<const Types extends readonly ValueType[]>(
  parameters: Types,
  write: (parameters: { [At in keyof Types]: Variable }, declare: Declare) => Code,
  result?: ValueType,
): Routine<{ -readonly [At in keyof Types]: number }> {
  const locals: ValueType[] = [];
  const variables = parameters.map((_, index): Variable => [0x20, index]);
  const code = write(variables as never, (type) => [0x20, parameters.length + locals.push(type) - 1]);
  return {
    type: [0x60, list(parameters.map((type) => TYPES[type])), list(result ? [TYPES[result]] : [])],
    body: sized([list(locals.map((type) => [1, TYPES[type]])), code, END]),
  };
}

/** A module that exports the routines by name, and imports a shared memory as `host.memory`. */
export function assemble(routines: Record<string, Routine<never>>): Uint8Array<ArrayBuffer> {
  const all = Object.values(routines);
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const types = all.map(({ type }) => type);
  const memory = [named('host'), named('memory'), 0x02, 0x03, 1, unsigned(MOST_PAGES)];
  const exported = Object.keys(routines).map((name, index) => [named(name), 0x00, index]);
  const bodies = all.map(({ body }) => body);
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const sections = [section(1, types), section(2, [memory]), section(3, [...all.keys()]), section(7, exported)];
  return Uint8Array.from(bytesOf([header, sections, section(10, bodies)]));
}
