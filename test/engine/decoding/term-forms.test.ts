import { expect, test } from 'vitest';
import { engineOf, pairsOf, translate } from '../../support/engine.ts';

const MEMORIES = {
  'en fr': `
    Clean the door. | Nettoyez la porte.
    Clean the doors. | Nettoyez les portes.
    Clean the filter. | Nettoyez le filtre.
    Clean the filters. | Nettoyez les filtres.
    Open the door. | Ouvrez la porte.
    Open the screen. | Ouvrez l'écran.
    The pump is clean. | La pompe est propre.
    The pumps are clean. | Les pompes sont propres.`,
  'en es': `
    Clean the door. | Limpie la puerta.
    Clean the doors. | Limpie las puertas.
    Clean the filter. | Limpie el filtro.
    Clean the filters. | Limpie los filtros.
    Open the filters. | Abra los filtros.`,
  'en de': `
    Check the valve. | Prüfen Sie das Ventil.
    Check the valves. | Prüfen Sie die Ventile.
    Open the valves. | Öffnen Sie die Ventile.
    valve | Ventil
    valves | Ventile`,
  'en ru': `
    Open the lid. | Откройте крышку.
    Close the lid. | Закройте крышку.
    Open the file. | Откройте файл.
    lid | крышка
    file | файл
    Size of the file | Размер файла
    Name of the file | Имя файла
    Size of the lid | Размер крышки
    Name of the folder | Имя папки
    Open the folder. | Откройте папку.
    Close the menu. | Закройте меню.
    folder | папка`,
  'en pl': `
    Open the lid. | Otwórz pokrywę.
    Close the lid. | Zamknij pokrywę.
    Open the valve. | Otwórz zawór.
    Close the window. | Zamknij okno.
    Open the book. | Otwórz książkę.
    book | książka
    lid | pokrywa`,
  'ko en': `
    문을 여세요. | Open the door.
    확인하세요. | Check.`,
  'ru en': `Откройте дверь. | Open the door.`,
  'tr en': `Kapıyı açın. | Open the door.`,
  'ar en': `افتح الباب. | Open the door.`,
  'fr en': `
    Ouvrez les portes. | Open the doors.
    Fermez les portes. | Close the doors.
    Ouvrez la porte. | Open the door.`,
};

test.each([
  ['ru en', 'замок', 'lock', 'Откройте замки.', 'Open the locks.'],
  ['tr en', 'vana', 'valve', 'Vanaları açın.', 'Open the valves.'],
  ['tr en', 'vana', 'valve', 'Vanayı açın.', 'Open the valve.'],
  ['ar en', 'مضخة', 'pump', 'افتح المضخات.', 'Open the pumps.'],
  ['en fr', 'body', 'carter', 'Clean the bodies.', 'Nettoyez les carters.'],
  ['en fr', 'mouse', 'souris', 'Clean the mice.', 'Nettoyez les souris.'],
  ['en fr', 'main duct', 'canal principal', 'Clean the main ducts.', 'Nettoyez les canaux principaux.'],
  ['en fr', 'drain hose', 'tuyau de vidange', 'Clean the drain hoses.', 'Nettoyez les tuyaux de vidange.'],
  ['en fr', 'USB port', 'port USB', 'Clean the USB ports.', 'Nettoyez les ports USB.'],
  ['en fr', 'shaft', 'arbre', 'Clean the shaft.', "Nettoyez l'arbre."],
  ['en fr', 'nozzle', 'buse', 'The nozzles are clean.', 'Les buses sont propres.'],
  ['en es', 'valve', 'válvula', 'Clean the valves.', 'Limpie las válvulas.'],
  ['en es', 'button', 'botón', 'Clean the buttons.', /Limpie l[ao]s botones/],
  ['en de', 'line', 'Leitung', 'Check the lines.', 'Prüfen Sie die Leitungen.'],
  ['en de', 'section', 'Profil', 'Check the sections.', 'Prüfen Sie die Profile.'],
  ['en ru', 'red panel', 'красная карта', 'Open the red panel.', 'Откройте красную карту.'],
  ['en ru', 'valve', 'клапан', 'Size of the valve', /клапана$/],
  ['en ru', 'button', 'кнопка', 'Size of the buttons', /кнопок$/],
  ['en pl', 'pump', 'pompa', 'Open the pump.', 'Otwórz pompę.'],
  ['fr en', 'soupape de sécurité', 'safety valve', 'Ouvrez les soupapes de sécurité.', 'Open the safety valves.'],
  ['ko en', '안전 장치', 'safety device', '안전 장치를 여세요.', 'Open the safety device.'],
  ['fr en', 'pile', 'battery', 'Ouvrez les piles.', 'Open the batteries.'],
])('%s: %s → %s in "%s"', async (pair, source, target, input, expected) => {
  const engine = await engineOf(pairsOf(MEMORIES[pair]));
  const [from, to] = pair.split(' ');
  engine.setLanguages({ source: from, target: to });
  engine.setTerms([{ source, target, status: 'approved' }]);
  for (const name of ['best', 'ebmt']) expect(translate(engine, input, name), name).toMatch(expected);
});

test.each(['best', 'ebmt', 'smt', 'hiero'])(
  '%s avoids a banned term in any form, however usual it is',
  async (name) => {
    const usual = ['Open', 'Close', 'Clean', 'Check'].map((verb, at) => [
      `${verb} the tanks.`,
      `${['Ouvrez', 'Fermez', 'Nettoyez', 'Vérifiez'][at]} les réservoirs.`,
    ]);
    const engine = await engineOf([
      ...usual,
      ...pairsOf(
        'Fill the tanks. | Remplissez les cuves.\nFill the pipes. | Remplissez les tuyaux.\nEmpty the pipes. | Videz les tuyaux.\npipes | tuyaux',
      ),
    ]);
    engine.setLanguages({ source: 'en', target: 'fr' });
    engine.setTerms([{ source: '', target: 'réservoir', status: 'forbidden' }]);
    expect(translate(engine, 'Empty the tanks.', name)).toBe('Videz les cuves.');
  },
);
