import { Ending } from "./Ending";
import { Flights } from "./Flights";
import { Phone } from "./Phone";
import type { Props } from "./props";
import { Tv } from "./Tv";

export function Table(props: Props) {
  const { view, tv } = props;
  if (view.winner !== null) return <Ending {...props} winner={view.winner} />;
  return (
    <>
      {tv ? <Tv {...props} /> : <Phone {...props} />}
      <Flights {...props} />
    </>
  );
}
