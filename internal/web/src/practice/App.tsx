import { useState } from "preact/hooks";
import { usePlace } from "../shared/practice/place";
import { tokenKey } from "./client";
import { Explorer } from "./explorer/Explorer";
import { Join } from "./Join";
import { Menu } from "./Menu";
import { Table } from "./play/Table";
import { SetUp } from "./setup/SetUp";

export function App() {
  const place = usePlace();
  const [, setJoins] = useState(0);
  const [code, game, opponent] = [place.get("code"), place.get("game"), place.get("against")];
  if (code || !tokenKey()) return <Join key={code} code={code ?? ""} onJoined={() => setJoins((n) => n + 1)} />;
  if (game) return <Table key={game} id={game} />;
  if (opponent) return <SetUp key={opponent} computer={opponent === "computer"} />;
  return place.has("explore") ? <Explorer /> : <Menu />;
}
