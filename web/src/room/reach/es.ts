import type { en } from "./en";

export const es: typeof en = {
  copyFarLink: "Copiar el enlace para quienes están lejos",
  copied: "Copiado. Cuando toquen a la puerta, tú les abres.",
  opening: "Abriendo un enlace para quienes están lejos…",
  down: "Se cayó el enlace para quienes están lejos, y Ofrenda lo sigue intentando. Aquí la fiesta sigue.",
  back: "El enlace para quienes están lejos ya funciona otra vez.",
  newLink: "Un enlace nuevo",
  moved: "Cambió el enlace para quienes están lejos. Mándales el nuevo.",

  noPhones: "¿No entran los teléfonos?",
  sameWifi: "Conéctalos al mismo wifi que la computadora. La red de invitados suele aislarlos.",
  vpn: "Apaga cualquier VPN, en la computadora y en los teléfonos.",
  firewall: {
    Windows:
      "En Seguridad de Windows, deja pasar a Python por el firewall y marca esta red como privada.",
    Darwin: "En los ajustes del sistema, en Firewall, deja que Python acepte conexiones entrantes.",
    Linux: "Abre este puerto en el firewall (ufw o firewalld).",
  },
};
