/** What describes an item. Each value has a second wording, which shares no word with the first. */
export const FIELDS: Record<string, Record<string, string>> = {
  channel: {
    phone: "The client rang us.",
    email: "It reached our electronic inbox.",
    letter: "It came by post, in an envelope.",
    counter: "The client walked in and spoke to us at the front desk.",
  },
  client: {
    school: "It is for a place where children are taught.",
    hospital: "It is for a place where patients have surgery.",
    farm: "It is for a place that grows wheat and keeps cattle.",
    hotel: "It is for a place where travelers pay for a room.",
  },
  goods: {
    books: "It concerns novels and atlases.",
    shoes: "It concerns boots and sandals.",
    fruit: "It concerns apples and pears.",
    furniture: "It concerns tables and chairs.",
  },
  transport: {
    rail: "The load goes by train.",
    road: "The load goes by truck.",
    sea: "The load goes by ship.",
    air: "The load goes by plane.",
  },
  payment: {
    cash: "It is settled in notes and coins.",
    card: "It is settled with a Visa.",
    transfer: "It is settled by a wire between banks.",
    voucher: "It is settled with a gift coupon.",
  },
  packaging: {
    crate: "It is packed in a slatted wooden case.",
    sack: "It is packed in a burlap bag.",
    barrel: "It is packed in a cask.",
    carton: "It is packed in a cardboard box.",
  },
};

export function listValues(field: string): string[] {
  return Object.keys(FIELDS[field] ?? {});
}
