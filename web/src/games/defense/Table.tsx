import { useMemo } from "preact/hooks";
import { Dawn } from "./dawn/Dawn";
import { Phone } from "./Phone";
import { Tv } from "./Tv";
import { Companion } from "./tabletop/Companion";
import { type Props, useShow } from "./useShow";
import { useTheme } from "./wording";

/** The views in older replays lack these. */
const NONE = { thieves: [], claims: [], pleas: [], ledger: null };

export function Table(given: Props) {
  const view = useMemo(() => ({ ...NONE, ...given.view }), [given.view]);
  const props = { ...given, view };
  useTheme(view.night.theme);
  if (!view.ledger) return <OnScreen {...props} />;
  return view.result ? <Dawn {...props} /> : <Companion {...props} ledger={view.ledger} />;
}

function OnScreen(props: Props) {
  const staged = useShow(props);
  const { told } = staged.scene;
  if (told.result) return <Dawn {...props} view={told} />;
  return props.tv ? <Tv {...props} staged={staged} /> : <Phone {...props} staged={staged} />;
}
