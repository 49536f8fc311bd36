import { viewOf } from './bytes.js';

/** In a PDF, any letter of a name may be written as `#` and its code. @param {string} name */
const pdfName = (name) => name.replace(/./g, (letter) => `(${letter}|#${letter.charCodeAt(0).toString(16)})`);
const PDF_GAP = String.raw`([\s\x00]|%[^\r\n]{0,200}[\r\n]){0,200}`;

const TEST_FILE_BYTES = 260;
const DOCUMENT =
  '(pdf|rtf|txt|csv|od[tsp]|(doc|xls|ppt|pps)[xm]?|jpe?g|png|gif|bmp|tiff?|webp|heic|mp[34]|mov|avi|wav)';

/**
 * `file_name` is the name in lower case, without its folders. `part` is "file", "macro" for the source of a VBA module,
 * or "pdf" for a PDF and the objects unpacked from it. The test file is in halves, so that no scanner flags this one.
 */
export const BUILT_IN_RULES = String.raw`
rule eicar {
  meta: name = "EICAR-Test-File" type = "Test file" severity = "low"
  strings:
    $start = "X5O!P%@AP[4\\PZX54(P^)7CC)7}$EICAR" ascii wide
    $end = "-STANDARD-ANTIVIRUS-TEST-FILE!$H+H*" ascii wide
  // An editor may add a byte order mark, or save it as UTF-16.
  condition: filesize <= ${TEST_FILE_BYTES} and $start in (0..3) and $end
}

private rule program {
  condition:
    (uint16be(0) == 0x4d5a and uint32be(uint32(0x3c)) == 0x50450000) // Windows
    or (uint32(0) == 0x4c and uint32(4) == 0x00021401) // A Windows shortcut
    or uint32be(0) == 0x7f454c46 // Linux
    or uint32(0) == 0xfeedface or uint32(0) == 0xfeedfacf or uint32be(0) == 0xcafebabe // macOS
}

rule disguised_program {
  meta: name = "Disguised-Program" type = "A program named as a document" severity = "high"
  condition:
    program and (
      file_name matches /\.${DOCUMENT}[. ]*$/
      or file_name matches /\.${DOCUMENT}[ _.]*\.(exe|scr|com|pif|bat|cmd)[. ]*$/ and uint16be(0) == 0x4d5a
      or file_name contains "\xe2\x80\xae" // It shows the end of the name backwards.
    )
}

rule auto_running_macro {
  meta: name = "Auto-Running-Macro" type = "A macro that runs by itself" severity = "high"
  strings:
    $ = /[\n:][ \t]{0,200}((public|private|friend|static)[ \t_\r\n]{1,200}){0,2}(sub|function)[ \t][ \t_\r\n]{0,200}(auto_?(open|close|exec|exit|new)|document_?(open|close|new)|workbook_(open|activate|beforeclose))\b/ nocase
  condition: part == "macro" and all of them
}

rule pdf_launch_action {
  meta: name = "PDF-Launch-Action" type = "A PDF that starts a program" severity = "high"
  strings:
    $ = /\/${pdfName('S')}${PDF_GAP}\/${pdfName('Launch')}\b/ nocase
  condition: part == "pdf" and all of them
}
`;

/** The first two bytes of each kind of `program` above. */
const PROGRAM_MAGIC_BYTES = new Set([0x4d5a, 0x4c00, 0x7f45, 0xcefa, 0xcffa, 0xcafe]);

/**
 * False where a part's size and first bytes already fail every condition above, which saves the milliseconds that
 * YARA-X spends on any scan. A new rule must be reflected here.
 * @param {Uint8Array} bytes @param {string} part
 */
export function mayMatchBuiltInRules(bytes, part) {
  return part !== 'file' || bytes.length <= TEST_FILE_BYTES || PROGRAM_MAGIC_BYTES.has(viewOf(bytes).getUint16(0));
}
