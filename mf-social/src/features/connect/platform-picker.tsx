import { SOCIAL_PLATFORMS, type SocialPlatform } from '@holdfast/contracts';
import { SOCIAL_SITES } from '@holdfast/security-core';
import { useId } from 'react';
import { PlatformIcon } from '../../shared/platform-icon.tsx';

export function PlatformPicker({ value, onChange }: { value: SocialPlatform; onChange: (to: SocialPlatform) => void }) {
  const group = useId();
  return (
    <fieldset className="social-fieldset">
      <legend>Platform</legend>
      <div className="social-platforms">
        {SOCIAL_PLATFORMS.map((platform) => (
          <label key={platform} className="social-option">
            <input
              type="radio"
              name={group}
              checked={platform === value}
              onChange={() => {
                onChange(platform);
              }}
            />
            <PlatformIcon platform={platform} />
            {SOCIAL_SITES[platform].name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
