import { render } from "preact";
import { RoomScreen } from "./app/RoomScreen";
import { Home } from "./home/Home";
import { surviveTranslation } from "./i18n/translated";
import { lazy } from "./net/lazy";
import { useStore } from "./state";
import { route } from "./state/route";
import { followKeyboard, guardTaps, steer, TapRing } from "./ui";

const Replay = lazy(() => import("./replay/ReplayScreen").then((module) => module.ReplayScreen));
const Owner = lazy(() => import("./owner/OwnerScreen").then((module) => module.OwnerScreen));

function App() {
  const at = useStore(route);
  switch (at.page) {
    case "home":
      return <Home />;
    case "owner":
      return <Owner secret={at.secret} />;
    case "replay":
      return <Replay key={at.match} match={at.match} />;
    case "room":
      return <RoomScreen key={`${at.code}/${at.role}`} code={at.code} role={at.role} />;
  }
}

const root = document.getElementById("app") as HTMLElement;
guardTaps();
followKeyboard();
addEventListener("keydown", steer);
render([<App key="app" />, <TapRing key="ring" />], root);
surviveTranslation(root);
