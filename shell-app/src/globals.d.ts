/** Set by the build. */
declare const IS_DEVELOPMENT: boolean;
declare const SHARED_VERSIONS: { platform: string; ui: string };

declare module '*.css';
declare module '*.svg' {
  const url: string;
  export default url;
}

interface Window {
  trustedTypes?: {
    createPolicy<Rules extends Record<string, (input: string) => string | null>>(name: string, rules: Rules): Rules;
  };
}
