import { Dawn } from "./Dawn";
import { Phone } from "./Phone";
import { Roster } from "./Team";
import { Tv } from "./Tv";
import { type Props, useShow } from "./useShow";
import { useTheme } from "./wording";

export function Table(props: Props) {
  const { view, seats, outcome, tv } = props;
  useTheme(view.night.theme);
  const staged = useShow(props);
  const { told } = staged.scene;
  if (tv) return <Tv {...props} staged={staged} />;
  if (!told.result) return <Phone {...props} staged={staged} />;
  return (
    <div class="df-ending stack">
      <Dawn view={told} seats={seats} outcome={outcome} />
      <Roster view={told} seats={seats} />
    </div>
  );
}
