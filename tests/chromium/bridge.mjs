// Stands in for the script that Tauri puts into the page. It is sent there as text, so it can use nothing else.

export function installBridge() {
  const callbacks = new Map();

  window.__TAURI_INTERNALS__ = {
    async invoke(command, args) {
      const response = await fetch(`/command/${command}`, { method: "POST", body: JSON.stringify(args) });
      const isJson = response.headers.get("Content-Type") === "application/json";
      const answer = await (isJson ? response.json() : response.arrayBuffer());
      if (response.ok) return answer;
      throw answer;
    },
    transformCallback(callback) {
      // Random, so that a message for an earlier page finds no callback in this one.
      const [id] = crypto.getRandomValues(new Uint32Array(1));
      callbacks.set(`__CHANNEL__:${id}`, { callback, index: 0 });
      return id;
    },
  };

  async function passOnMessages() {
    for (let heard = 0; ; ) {
      const messages = await (await fetch(`/messages/${heard}`)).json();
      heard += messages.length;
      for (const [address, message] of messages) {
        const channel = callbacks.get(address);
        channel?.callback({ message, index: channel.index++ });
      }
    }
  }
  // This ends when the page is left.
  passOnMessages().catch(() => {});
}
