import { Page } from '@holdfast/ui';
import { Link } from '@holdfast/ui/router';
import { ArrowLeft, BookOpen, CircleQuestionMark, Inbox, Mail } from 'lucide-react';
import { useMailStatus } from '../server-info.ts';
import { ContactForm } from './contact-form.tsx';
import './contact.css';

const GUIDES = [
  { path: '/documentation', title: 'Documentation', Icon: BookOpen, about: 'How each part of Holdfast works.' },
  { path: '/faq', title: 'FAQ', Icon: CircleQuestionMark, about: 'Answers to common questions.' },
];

/** Comes last on the page, so that nothing moves when the server's answer arrives. */
function WhereItGoes() {
  const { data } = useMailStatus();
  if (!data) return null;
  const { sendsLetters: sendsEmail, supportEmail } = data;
  return (
    <div className="contact-notes hf-muted">
      {supportEmail && (
        <p>
          <Mail size={16} />
          <span>
            Email us directly at <a href={`mailto:${supportEmail}`}>{supportEmail}</a>
          </span>
        </p>
      )}
      {!(sendsEmail && supportEmail) && (
        <p>
          <Inbox size={16} />
          <span>This server does not forward messages by email. Yours will be saved for the operator to read.</span>
        </p>
      )}
    </div>
  );
}

export default function ContactPage() {
  return (
    <div className="contact hf-stack">
      <Link to="/" className="contact-back">
        <ArrowLeft size={16} />
        Back
      </Link>
      <Page title="Get in Touch" description="Ask a question, or tell us what went wrong.">
        <div className="hf-panel hf-padded">
          <ContactForm />
        </div>
        <div className="contact-pair">
          {GUIDES.map(({ path, title, Icon, about }) => (
            <Link key={path} to={path} className="hf-panel contact-guide">
              <span className="hf-rows-icon">
                <Icon size={18} />
              </span>
              <div>
                <h2>{title}</h2>
                <p className="hf-muted hf-small">{about}</p>
              </div>
            </Link>
          ))}
        </div>
        <WhereItGoes />
      </Page>
    </div>
  );
}
