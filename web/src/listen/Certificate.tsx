/** Browsers warn about the host's own certificate before the page loads, so this shows early. */

import { useText } from "../i18n";
import { Panel } from "../ui";
import { TEXT } from "./text";

export function Certificate({ tv }: { tv?: boolean }) {
  const t = useText(TEXT);
  if (tv) return <p class="muted certificate-brief">{t.warningInBrief}</p>;
  return (
    <details class="certificate">
      <summary>{t.warning}</summary>
      <Panel class="stack">
        <p>{t.whyTheWarning}</p>
        {t.browsers.map((browser) => (
          <Steps key={browser.name} {...browser} />
        ))}
        <p class="muted">{t.onlyHere}</p>
        <Steps {...t.stuck} />
        <a class="button button-secondary button-small" href="certificate.crt">
          {t.getCertificate}
        </a>
      </Panel>
    </details>
  );
}

function Steps({ name, steps }: { name: string; steps: string[] }) {
  return (
    <section>
      <h3>{name}</h3>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}
