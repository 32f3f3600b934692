import type { LocaleData } from './locale-data.ts';

declare const data: LocaleData;
export default data;
