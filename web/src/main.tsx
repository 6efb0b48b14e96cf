import { render } from "preact";
import { Logo, Page } from "./ui";

render(
  <Page>
    <Logo />
  </Page>,
  document.getElementById("app") as HTMLElement,
);
