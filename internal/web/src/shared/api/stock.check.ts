// Only the compiler reads this. It is what someone else's program would write, with openapi-fetch as it comes.
import type { Client } from "openapi-fetch";
import type { paths } from "./schema.gen";

export async function readStandings(
  client: Client<paths>,
  id: string,
): Promise<[string | undefined, Blob | undefined]> {
  const route = "/api/v1/tournaments/{id}/standings";
  const { data } = await client.GET(route, { params: { path: { id } } });
  const file = await client.GET(route, { params: { path: { id }, query: { format: "xlsx" } }, parseAs: "blob" });
  return [data?.divisions[0]?.name, file.data];
}
