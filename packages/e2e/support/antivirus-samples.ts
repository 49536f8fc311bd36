// Files for the anti-virus to judge. None does any harm: the programs are only headers, and the macros show a message.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import CFB from 'cfb';

/** In pieces, so that no scanner flags this file. */
export const EICAR = Buffer.from(
  ['X5O!P%@AP[4\\PZX54(P^)7CC)7}', 'EICAR-STANDARD-ANTIVIRUS-TEST-FILE!', 'H+H*'].join('$'),
);
export const EICAR_SHA256 = '275a021bbfb6489e54d471899f7db9d1663fc695ec2fe2a2c4538aabf651fd0f';

export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, contents] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await writer.close());
}

export async function nested(contents, depth) {
  return depth === 0 ? contents : zip({ 'inner.zip': await nested(contents, depth - 1) });
}

export function windowsProgram() {
  const bytes = Buffer.alloc(512);
  bytes.write('MZ');
  bytes.writeUInt32LE(128, 0x3c);
  bytes.write('PE\0\0', 128);
  return bytes;
}

export function compoundFile(streams) {
  const file = CFB.utils.cfb_new();
  for (const [name, contents] of Object.entries(streams)) CFB.utils.cfb_add(file, name, Buffer.from(contents));
  return Buffer.from(CFB.write(file, { type: 'buffer' }));
}

/** A module of under 4 KB as Office stores it: compressed, so that a name in it is not there to be searched for. */
export function vbaModule(code) {
  const source = Buffer.from(`Attribute VB_Name = "ThisDocument"\r\n${code}`);
  const out = [];
  for (let at = 0; at < source.length;) {
    const flags = out.push(0) - 1;
    for (let bit = 0; bit < 8 && at < source.length; bit++) {
      const from = at + 3 <= source.length ? source.subarray(0, at).lastIndexOf(source.subarray(at, at + 3)) : -1;
      if (from < 0) out.push(source[at++]);
      else {
        const token = (at - from - 1) << (16 - Math.max(4, Math.ceil(Math.log2(at))));
        out.push(token & 255, token >> 8);
        out[flags] |= 1 << bit;
        at += 3;
      }
    }
  }
  const header = 0xb000 | (out.length - 1);
  return Buffer.from([...Buffer.alloc(40, 7), 1, header & 255, header >> 8, ...out]);
}

export const macro = (name) => vbaModule(`Sub ${name}()\r\n  MsgBox "Hello"\r\nEnd Sub\r\n`);

export function wordFile(text, more = {}) {
  return zip({
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    'word/document.xml': `<w:document><w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body></w:document>`,
    ...more,
  });
}

/** `packed` goes in a compressed object stream. */
export function pdf({ catalog = '', packed, trailer = '' } = {}) {
  const stream = packed && deflateSync(`5 0 ${packed}`);
  const parts = [
    `%PDF-1.7\n1 0 obj\n<< /Type /Catalog /Pages 2 0 R ${catalog} >>\nendobj\n`,
    '2 0 obj\n<< /Type /Pages /Kids [] /Count 0 >>\nendobj\n',
    ...(stream
      ? [
          `3 0 obj\n<< /Type /ObjStm /N 1 /First 4 /Filter /FlateDecode /Length ${stream.length} >>\nstream\r\n`,
          stream,
          '\nendstream\nendobj\n',
        ]
      : []),
    `trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** A real PNG of noise, which compresses as badly as a photo. */
export function picture(side) {
  const chunk = (type, data) => {
    const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    framed.writeUInt32BE(data.length);
    framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
    return framed;
  };
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 8, 2, 0, 0, 0]);
  const rows = randomBytes(side * (3 * side + 1));
  for (let row = 0; row < side; row++) rows[row * (3 * side + 1)] = 0;
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

/** Ordinary files, many of them chosen for being one step away from a rule. */
export async function ordinaryFiles() {
  const advice = 'Beware of Sub AutoOpen() in macros, and of /S /Launch in a PDF.';
  return {
    'empty.txt': Buffer.alloc(0),
    'advice.txt': Buffer.from(advice),
    'about the test file.txt': Buffer.from(`Scanners are tested with this line: ${EICAR}\n${advice}`),
    'MZ postcodes.csv': Buffer.from('MZ,Maputo,1100\n'.repeat(40)),
    'advice.docx': await wordFile(advice, { 'word/media/image1.png': picture(64) }),
    'button.docm': await wordFile('Press it', {
      'word/vbaProject.bin': compoundFile({
        'VBA/ThisDocument': vbaModule("' Not Sub AutoOpen()\r\nSub Tidy()\r\nEnd Sub"),
      }),
    }),
    'old.doc': compoundFile({ WordDocument: Buffer.concat([Buffer.alloc(64), Buffer.from(`\r\nSub AutoOpen()`)]) }),
    'links.pdf': pdf({ packed: '<< /S /URI /URI (https://example.test/Launch) >>', catalog: '/Launchpad /Encrypted' }),
    'holiday.png': picture(256),
    'holiday.zip': await zip({ 'a/1.png': picture(32), 'a/notes.txt': advice }),
    'nothing.zip': await zip({}),
    'log.txt.gz': gzipSync(advice),
    'setup.exe': windowsProgram(),
    'viewer.pdf.js': Buffer.from('export const pages = [];'),
  };
}

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}
