import { LinkButton } from '@holdfast/ui/router';
import { WandSparkles } from 'lucide-react';
import '../features/generator/generator.css';

export default function GeneratorBanner() {
  return (
    <section className="generator-banner">
      <WandSparkles size={22} />
      <div>
        <h2>Need a Strong Password?</h2>
        <p>Make a random password or passphrase, right in this browser.</p>
      </div>
      <LinkButton to="/generator">Open Generator</LinkButton>
    </section>
  );
}
