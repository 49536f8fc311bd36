/** KeePassXC names its top group and its recycle bin in its user's language, and its CSV marks neither. */
import { resolveTable } from '../keepass/resolve-table.ts';
import { checkLimit } from '../limits.ts';
import { columnKey, ignore, type Layout, LOGIN_COLUMNS, type Table, tags, time } from '../table/columns.ts';
import { wordSet } from '../table/words.ts';

const STRINGS = { Title: 'title', UserName: 'username', Password: 'password', URL: 'url', Notes: 'notes' };
const ENGLISH_BIN = 'Recycle Bin';

// From KeePassXC's translations. The last line has Windows's words, for a database that began in KeePass.
const BINS = wordSet(`${ENGLISH_BIN}, Papierkorb, Corbeille, Papelera, Paperera, Cestino, Lixeira, Reciclagem,
  Prullenbak, Papirkurv, Papperskorg, Roskakori, Prügikast, Šiukšlinė, Kosz, Koš, Kôš, Koš za smeće, Kuka, Coș de gunoi,
  Çöp kutusu, Keranjang Sampah, Корзина, Кошче, Смітник, Корпа за отпатке, Κάδος Ανακύκλωσης, סל־מחזור, سلة المهملات,
  ถังขยะ, အမှိုက်ပုံး, ප්‍රතිචක්‍රීකරණ බඳුන, ゴミ箱, 휴지통, 回收站, 回收桶,
  Papelera de reciclaje, Papperskorgen, Lomtár, Coș de reciclare, Geri Dönüşüm Kutusu, Thùng rác, Кошик, ごみ箱, 資源回收筒`);

// "Root" and "Passwords", from the same translations.
const ROOTS = wordSet(`Root, Racine, Raíz, Raiz, Arrel, Radice, Alles, Rod, Rot, Juur, Juuri, Šaknis, Główna, Kořen,
  Koreň, Koren, Izvor, Gyökér, Rădăcină, Kök, Корень, Корен, Корінь, Ρίζα, שורש, الجذر, รูต, အခြေ, මූල, ルート, 루트, 根群组,
  根群組, Passwords, Password, Passwörter, Mots de passe, Contraseñas, Contrasenyes, Senhas, Palavras-passe, Wachtwoorden,
  Adgangskoder, Passord, Lösenord, Salasanat, Paroolid, Slaptažodžiai, Hasła, Hesla, Heslá, Gesla, Lozinke, Jelszavak,
  Parole, Parolalar, Sandi, Пароли, Паролі, Лозинке, Κωδικοί πρόσβασης, ססמאות, كلمه السر, รหัสผ่าน, စကားဝှက်များ, මුරපද,
  パスワード, 암호, 密码, 密碼`);

const TAKEN_FOR_BIN =
  'its group has the name of KeePassXC’s recycle bin, so it goes to the trash. Restore it if it is still in use.';
const MAY_BE_BIN =
  'its group comes last, as the recycle bin does, and a CSV file does not mark the bin. If it was deleted, import the KDBX file instead.';

/** Finds the rows in the recycle bin by its name, or warns of those that may be in it by their place. */
function findBin(table: Table, keys: string[]): Table {
  const cell = (cells: string[], key: string) => cells[keys.indexOf(key)] ?? '';
  const rows = table.rows.flatMap((cells, index) => {
    const [root = '', group = ''] = cell(cells, 'group').split('/', 2);
    const account = `${cell(cells, 'title')}\n${cell(cells, 'username')}`;
    return index > table.start && root ? { index, root, group, account } : [];
  });
  const groups = [...new Set(rows.map(({ group }) => group))].filter(Boolean);
  // A database has one bin, so any other group with such a name is the user's own.
  const bin = groups.includes(ENGLISH_BIN) ? ENGLISH_BIN : groups.findLast((group) => BINS.has(columnKey(group)));
  const suspect = bin ?? groups.at(-1);
  const inside = rows.filter(({ group }) => group === suspect);
  const marked = (warning: string) => new Map(inside.map(({ index }) => [index, [warning]]));
  if (bin) {
    const trashed = new Set(inside.map(({ index }) => index));
    return { ...table, trashed, itemWarnings: bin === ENGLISH_BIN ? undefined : marked(TAKEN_FOR_BIN) };
  }
  const outside = new Set(rows.flatMap(({ group, account }) => (group === suspect ? [] : account)));
  const mayBeBin = inside.some(({ root, account }) => outside.has(account) || !ROOTS.has(columnKey(root)));
  return mayBeBin ? { ...table, itemWarnings: marked(MAY_BE_BIN) } : table;
}

export const KEEPASSXC: Layout = {
  format: 'KeePassXC CSV',
  needs: ['group', 'title', 'username', 'password', 'url'],
  columns: {
    ...LOGIN_COLUMNS,
    group(draft, path) {
      checkLimit('tagLength', path.length);
      // Every path starts with the database's top group, which the user may have renamed.
      const below = path.split('/').slice(1);
      if (draft.isTrashed) return;
      if (below.length > 0) draft.tags.push(below.join('/'));
      else if (!ROOTS.has(columnKey(path))) draft.tags.push(path);
    },
    tags,
    icon: ignore,
    created: time('createdAt'),
    lastmodified: time('savedAt'),
  },
  prepare: (table, keys) => resolveTable(findBin(table, keys), keys, STRINGS),
};
