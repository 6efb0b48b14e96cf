import { render } from "preact";
import { Home } from "./home/Home";
import { lazy } from "./room/lazy";
import { RoomScreen } from "./room/RoomScreen";
import { route } from "./route";
import { useStore } from "./ui";

const Replay = lazy(() => import("./replay/ReplayScreen").then((module) => module.ReplayScreen));

function App() {
  const at = useStore(route);
  switch (at.page) {
    case "home":
      return <Home />;
    case "replay":
      return <Replay key={at.match} match={at.match} />;
    case "room":
      return <RoomScreen key={`${at.code}/${at.role}`} code={at.code} role={at.role} />;
  }
}

render(<App />, document.getElementById("app") as HTMLElement);
