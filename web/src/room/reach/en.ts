export const en = {
  copyFarLink: "Copy the link for guests far away",
  copied: "Copied. You let each of them in when they knock.",
  opening: "Opening a link for guests far away…",
  down: "The link for guests far away is down, and Ofrenda is trying again. The party here goes on.",
  back: "The link for guests far away works again.",
  newLink: "A new link",
  moved: "The link for guests far away has changed. Send them the new one.",

  noPhones: "Phones can’t get in?",
  sameWifi: "Put them on the same Wi-Fi as the computer. A guest network often keeps them apart.",
  vpn: "Turn off any VPN, on the computer and on the phones.",
  firewall: {
    Windows:
      "In Windows Security, allow Python through the firewall, and set this Wi-Fi to Private.",
    Darwin: "In System Settings, under Firewall, let Python accept incoming connections.",
    Linux: "Open this port in the firewall (ufw or firewalld).",
  } as Record<string, string>,
};
