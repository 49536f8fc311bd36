const RISKY = new Set(
  [
    'exe com scr pif dll sys cpl ocx msi msp msix appx xll app pkg dmg apk deb rpm appimage run bin elf so dylib jar',
    'bat cmd ps1 psm1 vbs vbe js jse wsf wsh hta sh bash zsh command scpt py pl rb php lnk url scf reg inf desktop',
    'pdf rtf doc docx docm dot dotx dotm xls xlsx xlsm xlsb xlt xltm xla xlam ppt pptx pptm pps ppsx ppsm ppam potm',
    'odt ods odp one pub mdb accdb iqy slk chm htm html xhtml mht svg eml msg',
    'zip 7z rar gz tgz tar bz2 xz zst cab arj lzh ace iso img vhd vhdx',
  ].flatMap((line) => line.split(' ')),
);

/** What a quick scan takes: programs, scripts, documents that can run code, archives, and names with no ending. */
export function isRiskyFile(path: string): boolean {
  // Windows drops dots and spaces from the end of a name.
  const [, ending] = /[^/]\.([^./]+?)[. ]*$/.exec(path) ?? [];
  return ending === undefined || RISKY.has(ending.toLowerCase());
}
