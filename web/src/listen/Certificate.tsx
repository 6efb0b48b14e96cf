/** Browsers warn about the host's own certificate before the page loads, so this shows early. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { Button, Sheet } from "../ui";
import { en } from "./en";
import { es } from "./es";

export function Certificate({ tv }: { tv?: boolean }) {
  const t = useText({ en, es });
  const [open, setOpen] = useState(false);
  if (tv) return <p class="muted certificate-brief">{t.warningInBrief}</p>;
  return (
    <>
      <Button small kind="quiet" icon="lock" onClick={() => setOpen(true)}>
        {t.warning}
      </Button>
      <Sheet open={open} title={t.warning} onClose={() => setOpen(false)}>
        <p>{t.whyTheWarning}</p>
        {t.browsers.map((browser) => (
          <Steps key={browser.name} {...browser} />
        ))}
        <p class="muted">{t.onlyHere}</p>
        <Steps {...t.stuck} />
        <a class="button button-secondary" href="certificate.crt">
          {t.getCertificate}
        </a>
      </Sheet>
    </>
  );
}

function Steps({ name, steps }: { name: string; steps: string[] }) {
  return (
    <section class="certificate-steps">
      <h3>{name}</h3>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}
