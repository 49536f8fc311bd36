import { SOCIAL_PLATFORMS, type SocialPlatform } from '@holdfast/contracts';
import { type ArchiveError, archiveErrors } from '../errors.ts';
import { READERS } from '../platforms/readers.ts';

const MEDIA = /\.(jpe?g|png|gif|webp|heic|mp4|mov|m4a|mp3|aac|srt)$/i;

/** Watches the paths of a zip go by, to tell what it is if it is not the archive that was asked for. */
export function startSurvey(platform: SocialPlatform) {
  const marked = new Set<SocialPlatform>();
  const seen = { file: false, html: false, txt: false, data: false, media: false, zip: false, bomb: false };
  return {
    see(path: string, isBomb: boolean): void {
      const owners = SOCIAL_PLATFORMS.filter((each) => READERS[each].marks.test(path));
      for (const owner of owners) marked.add(owner);
      seen.file = true;
      seen.html ||= /\.html?$/i.test(path);
      seen.txt ||= owners.includes('tiktok') && /\.txt$/i.test(path);
      seen.data ||= /\.(json|csv)$/i.test(path) || (owners.includes('twitter') && path.endsWith('.js'));
      seen.media ||= MEDIA.test(path);
      seen.zip ||= /\.zip$/i.test(path);
      seen.bomb ||= isBomb;
    },

    isForeign: () => marked.size > 0 && !marked.has(platform),

    toError(): ArchiveError {
      const [other] = marked;
      if (!seen.file) return archiveErrors.emptyZip();
      if (seen.bomb) return archiveErrors.bomb();
      if (other && !marked.has(platform)) return archiveErrors.otherPlatform(platform, other);
      if (seen.txt) return archiveErrors.wrongFormat(platform, 'TXT');
      if (seen.html && !seen.data) return archiveErrors.wrongFormat(platform, 'HTML');
      if (other ?? seen.media) return archiveErrors.noSecurityFiles();
      return seen.zip ? archiveErrors.nestedZip() : archiveErrors.unknown(platform);
    },
  };
}
