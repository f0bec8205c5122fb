export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${Math.abs(amount).toLocaleString("en-US")}`;
}

export function seconds(time: number): string {
  return `${time.toFixed(1)} s`;
}

/** Such as "1 car" or "5 cars". */
export function count(number: number, thing: string): string {
  return `${number.toLocaleString("en-US")} ${thing}${number === 1 ? "" : "s"}`;
}
