/** A run's properties: the markup of each, by name. */
export type Properties = ReadonlyMap<string, string>;

export interface Style {
  properties: Properties;
  /** What of them can be seen. An empty value switches off what the run would inherit. */
  look: ReadonlyMap<string, string>;
  /** Equal for styles that look the same. */
  key: string;
}

export function styleOf(properties: Properties, look: ReadonlyMap<string, string>): Style {
  return { properties, look, key: [...look].sort().join(';') };
}

export const PLAIN = styleOf(new Map(), new Map());

/** What makes words stand out from their paragraph, by the names that Word, DrawingML and Excel have for it. */
const EMPHASES: Record<string, string | undefined> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  strike: 'strike',
  dstrike: 'strike',
  vertAlign: 'script',
  baseline: 'script',
  caps: 'capitals',
  cap: 'capitals',
  smallCaps: 'capitals',
  highlight: 'highlight',
  rStyle: 'style',
  hlinkClick: 'link',
};

const OTHERS: Record<string, string | undefined> = {
  color: 'colour',
  fill: 'colour',
  sz: 'size',
  rFonts: 'font',
  rFont: 'font',
  latin: 'font',
};

const SEEN_ON_SPACE = ['u', 'strike', 'dstrike', 'highlight', 'shd', 'bdr', 'rStyle', 'hlinkClick'];

export function emphasisOf({ look }: Style): number {
  return [...look].filter(([name, value]) => EMPHASES[name] && value !== '').length;
}

export function spacesLookAlike(a: Style, b: Style): boolean {
  return SEEN_ON_SPACE.every((name) => a.look.get(name) === b.look.get(name));
}

/** Whether `inner` is `outer`, or that with more added. */
export function extendsStyle(inner: Style, outer: Style): boolean {
  return [...outer.look].every(([name, value]) => inner.look.get(name) === value);
}

function differences(a: ReadonlyMap<string, string>, b: ReadonlyMap<string, string>): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name));
}

/** Says to a translator what a tag does: "bold italic". */
export function describeChange(from: Style, to: Style): string {
  const words = differences(from.look, to.look).map((name) => {
    const emphasis = EMPHASES[name];
    return emphasis && !to.look.get(name) ? `no-${emphasis}` : (emphasis ?? OTHERS[name] ?? 'format');
  });
  return [...new Set(words)].sort().join(' ');
}

/** Makes in `properties` the change that leads `from` one style `to` another, so that a tag can be moved into any other. */
export function applyChange(properties: Properties, from: Style, to: Style): Properties {
  if (properties === from.properties) return to.properties;
  const changed = new Map(properties);
  for (const name of differences(from.properties, to.properties)) {
    const markup = to.properties.get(name);
    if (markup === undefined) changed.delete(name);
    else changed.set(name, markup);
  }
  return changed;
}

/** The markup of the properties in the order of a schema. Those that it lacks stand where it has `*`. */
export function inSchemaOrder(properties: Properties, order: readonly string[]): string {
  const rank = (name: string): number => order.indexOf(order.includes(name) ? name : '*');
  return [...properties]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, markup]) => markup)
    .join('');
}
