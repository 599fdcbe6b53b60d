const { BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

// Foundry's number and string fields accept null and undefined unless they are told not to.

export const whole = (initial = 0, limits: { min?: number; max?: number } = {}) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...limits });

export const count = (initial = 0) => whole(initial, { min: 0 });

export const amount = (initial = 0) => new NumberField({ required: true, nullable: false, initial, min: 0 });

/** Null stands for "work it out". */
export const override = () =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null });

export const text = (initial = "") =>
  new StringField({ required: true, nullable: false, blank: true, initial });

export const flag = (initial = false) => new BooleanField({ required: true, initial });

export const html = () => new HTMLField({ required: true, blank: true, initial: "" });

type Choice<Id extends string> = foundry.data.fields.StringField<{ required: true }, Id, Id, Id>;

/** One of a fixed list, of which the first is the default. Its wording is `<labels>.<id>`. */
export function choice<const Id extends string>(ids: readonly Id[], labels: string): Choice<Id> {
  const choices = Object.fromEntries(ids.filter(Boolean).map((id) => [id, `${labels}.${id}`]));
  const field = new StringField({ required: true, blank: ids[0] === "", initial: ids[0], choices });
  return field as unknown as Choice<Id>;
}
