// Reading the embedded data, and making elements. Text only ever enters the page as text nodes.

async function unpack(holder) {
  const text = atob(holder.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

const index = await unpack(document.getElementById("index"));
const packs = document.querySelectorAll(".pack");

// exchangesOf gives nothing for a case whose transcripts did not fit in the page.
async function exchangesOf(item) {
  const holder = packs[Math.floor((item.kept - 1) / index.perPack)];
  return holder && (await unpack(holder))[(item.kept - 1) % index.perPack];
}

// el("p.hint", "text", child) makes an element; children that are empty are passed over.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

function button(label, action) {
  const element = el("button", label);
  element.type = "button";
  element.addEventListener("click", () => action(element));
  return element;
}

// scrollable lets the keyboard reach a box that scrolls.
function scrollable(element) {
  element.tabIndex = 0;
  return element;
}

// whenOpened calls fill the first time that a details element is opened.
function whenOpened(details, fill) {
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
