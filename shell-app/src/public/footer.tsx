import { Link } from '@holdfast/ui/router';
import { openCookieSettings } from '../cookies/cookie-settings.tsx';
import './public.css';

/** Ends every screen. It has room of its own, so it never lies over anything. */
export function Footer() {
  return (
    <footer className="footer">
      <span>
        <Link to="/documentation">Help</Link>
        <Link to="/terms">Terms</Link>
        <Link to="/privacy">Privacy</Link>
      </span>
      <span>
        <Link to="/cookie-policy">Cookie Policy</Link>
        <button type="button" aria-haspopup="dialog" onClick={openCookieSettings}>
          Cookie Settings
        </button>
      </span>
    </footer>
  );
}
