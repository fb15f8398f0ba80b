import { expect, test } from "vitest";
import { soundsLikeChange } from "./tool-names";

test.each(
  `update_list delete_list set_view mark_as_read get_or_create_user fetch_and_delete read_and_archive
  find_and_replace search_replace check_in checkOut list_item_for_sale shuffle_list list.shuffle
  list_append save_search share_search run_query query query_database sql_db_query transfer
  mcp__search__reindex 注文`.split(/\s+/),
)("%s counts as a change", (name) => {
  expect(soundsLikeChange(name)).toBe(true);
});

test.each(
  `get_order getOrder get_refund_status order_lookup web_search list_all_airports read_file think
  check_inventory query_orders slack_get_user mcp__shop__list_orders orders.list Read`.split(/\s+/),
)("%s counts as a read", (name) => {
  expect(soundsLikeChange(name)).toBe(false);
});
