import { Dawn } from "./dawn/Dawn";
import { Phone } from "./Phone";
import { Tv } from "./Tv";
import { type Props, useShow } from "./useShow";
import { useTheme } from "./wording";

export function Table(props: Props) {
  const { view, tv } = props;
  useTheme(view.night.theme);
  const staged = useShow(props);
  const { told } = staged.scene;
  if (told.result) return <Dawn {...props} view={told} />;
  return tv ? <Tv {...props} staged={staged} /> : <Phone {...props} staged={staged} />;
}
