import { useHealthOverview } from '@holdfast/platform';
import { Link } from '@holdfast/ui/router';
import { ChevronRight, HeartPulse, TriangleAlert } from 'lucide-react';
import { type Attention, describeAttention } from './attention.ts';
import './dashboard.css';

const UNKNOWN: Attention = { text: 'Passwords not checked yet', tone: 'neutral' };

export function AttentionLine() {
  const overview = useHealthOverview();
  const { text, tone } = overview ? describeAttention(overview) : UNKNOWN;
  const Icon = tone === 'danger' || tone === 'warning' ? TriangleAlert : HeartPulse;
  return (
    <Link to="/health" className={`vault-attention hf-tone-${tone}`}>
      <Icon size={17} />
      <span>{text}</span>
      <ChevronRight size={17} />
    </Link>
  );
}
