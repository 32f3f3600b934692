import { childNamed, localName, type XmlElement } from '../../xml/element.ts';
import type { DocumentFormat } from '../document-format.ts';
import { addPlainText, placeWithin } from '../office/drawings.ts';
import { officeLanguages } from '../office/languages.ts';
import { OfficeDocument, type Site } from '../office/office-document.ts';
import { MAX_XML_MEGABYTES, Package, type PackageKind, type Part } from '../office/package.ts';
import { Directions } from './directions.ts';
import { runWriter } from './runs.ts';
import { itemsOf } from './spreads.ts';
import { type Publication, StoryReader } from './story.ts';

const KIND: PackageKind = {
  name: 'an InDesign Markup file',
  extension: 'idml',
  root: 'Document',
  main: 'designmap.xml',
  maxRecordLength: MAX_XML_MEGABYTES * 1e6,
};

const UNSEEN_WARNING =
  'The document has text on a hidden layer, in a hidden frame or in no frame, which is left as it is. To translate it, show it in InDesign and export the file again.';

/** What is read of `designmap.xml`. */
const LISTED = ['Story', 'Spread', 'MasterSpread', 'Styles', 'Layer', 'Condition', 'TextVariable', 'Section'];

export const idmlFormat: DocumentFormat = {
  name: 'InDesign',
  extensions: ['idml'],
  open(bytes, options) {
    const pack = new Package(bytes, options, KIND);
    const document = new OfficeDocument(pack);
    const main = pack.main();
    const records = [...main.records(...LISTED)];
    const listed = (name: string): XmlElement[] => records.filter((record) => localName(record) === name);
    const parts = (name: string): Part[] => listed(name).flatMap(({ attributes: { src = '' } }) => pack.listed(src));
    const hidden = (name: string): Set<string | undefined> =>
      new Set(listed(name).flatMap(({ attributes }) => (attributes.Visible === 'false' ? [attributes.Self] : [])));

    const unread = new Map(parts('Story').map((part) => [idOf(part), part]));
    const languages = officeLanguages(options.languages);
    const publication: Publication = {
      document,
      run: runWriter(languages.target),
      directions: languages.turned ? new Directions(parts('Styles')[0], languages.target) : undefined,
      hiddenConditions: hidden('Condition'),
      variables: new Set(),
    };
    const hiddenLayers = hidden('Layer');
    const isShown = (item: XmlElement | undefined): boolean =>
      !item ||
      (item.attributes.Visible !== 'false' && !hiddenLayers.has(item.attributes.ItemLayer) && isShown(item.parent));

    const spreads = [...parts('Spread'), ...parts('MasterSpread')];
    const items = spreads
      .flatMap((part) => itemsOf(part, languages.source.rightToLeft))
      .filter(({ element }) => isShown(element));
    // A threaded story is read where it begins, which need not be in the first of its frames that the reader meets.
    const isHead = ({ attributes }: XmlElement): boolean => attributes.PreviousTextFrame === 'n';
    const begun = new Set(items.flatMap(({ element }) => (isHead(element) ? [element.attributes.ParentStory] : [])));
    const pending = items
      .filter(({ element }) => !begun.has(element.attributes.ParentStory) || isHead(element))
      .reverse();
    for (let item = pending.pop(); item; item = pending.pop()) {
      const { element, site } = item;
      addAltText(document, site, element);
      const part = element.attributes.ParentStory && unread.get(element.attributes.ParentStory);
      if (!part) continue;
      unread.delete(element.attributes.ParentStory);
      const anchored = new StoryReader(publication, part).read(site.place);
      for (const inner of anchored.reverse()) if (isShown(inner.element)) pending.push(inner);
    }
    if ([...unread.values()].some(({ source }) => /<Content>[^<]*\p{L}/u.test(source.text)))
      pack.warnings.add(UNSEEN_WARNING);

    for (const variable of listed('TextVariable')) {
      const text = childNamed(
        childNamed(childNamed(variable, 'CustomTextVariablePreference'), 'Properties'),
        'Contents',
      );
      // A variable with a special character in it would lose that.
      if (text && publication.variables.has(variable.attributes.Self) && !main.source.inner(text).includes('<?'))
        addPlainText(document, { part: main, place: 'Text variable' }, text);
    }
    for (const section of listed('Section'))
      document.addAttributes({ part: main, place: 'Section marker' }, section, ['Marker']);
    return document.opened();
  },
};

function idOf({ source }: Part): string | undefined {
  return /<Story\s[^>]*?\bSelf=["']([^"']*)/.exec(source.text)?.[1];
}

function addAltText(document: OfficeDocument, site: Site, element: XmlElement): void {
  const { AltTextSourceType, CustomAltText } = element.attributes;
  if (AltTextSourceType === 'SourceCustom' && !CustomAltText?.startsWith('$ID/'))
    document.addAttributes({ ...site, place: placeWithin(site.place, 'Alt text') }, element, ['CustomAltText']);
}
