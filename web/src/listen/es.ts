import type { en } from "./en";

export const es: typeof en = {
  mayItListen: "¿Dejas que el árbitro escuche?",
  itListens:
    "Mientras haya palabras prohibidas, tu micrófono envía el sonido al equipo del anfitrión.",
  itKeepsNothing:
    "No se graba nada ni se envía a otro sitio. Una acusación muestra unas pocas palabras mientras está abierta, y no se guarda ninguna.",
  youCanMute: "Puedes silenciarlo cuando quieras. La mesa ve quién lo tiene apagado.",
  keepItNear: "Ten el teléfono cerca y sin bloquear, para que distinga tu voz de las demás.",
  agree: "Encender",
  notNow: "Ahora no",

  on: "Micro abierto",
  opening: "Abriendo…",
  off: "Micro apagado",
  tapToMute: "Toca y se apaga",
  tapToTurnOn: "Toca y se enciende",
  tapForWhy: "Toca y verás por qué",
  muted: (names) => `Sin micro: ${names}`,
  allHeard: "El árbitro oye a toda la mesa",
  othersHeard: "Nadie más lo tiene apagado",
  notListening: "El árbitro no oye por ahora: toca acusar a mano",

  behind: "El árbitro no da abasto y se perdió parte de la charla. Toca acusar a mano.",
  restarting: "El árbitro dejó de oír y se está reiniciando. Mientras, toca acusar a mano.",
  back: "El árbitro ya escucha.",
  elsewhere: "Tu micrófono está ahora encendido en otra pestaña.",
  absent:
    "Este servidor no tiene árbitro que escuche, así que tocará acusar a mano. Para tenerlo, el anfitrión debe iniciar Ofrenda así:",

  tryAgain: "Reintentar",
  playOn: "Se puede jugar sin él: siempre es posible acusar a mano.",
  trouble: {
    insecure: {
      title: "El micrófono necesita https",
      text: "Los navegadores no dan el micrófono a las páginas http. Pide al anfitrión que inicie Ofrenda así y escanea el nuevo código QR:",
    },
    refused: {
      title: "El navegador bloqueó el micrófono",
      text: "Toca el icono que hay junto a la dirección, abre los ajustes del sitio y permite el micrófono. Luego vuelve a intentarlo.",
    },
    missing: {
      title: "No hay ningún micrófono",
      text: "Conecta uno o entra desde un teléfono.",
    },
    broken: {
      title: "El micrófono no funciona",
      text: "Puede que lo esté usando una llamada u otra aplicación. Ciérrala y vuelve a intentarlo.",
    },
  },

  warning: "¿El navegador te da un aviso?",
  warningInBrief:
    "El aviso es normal: toca «Configuración avanzada» o «Mostrar detalles» y entra al sitio.",
  whyTheWarning:
    "Es normal. Los micrófonos necesitan https, y por eso el equipo del anfitrión creó su propio certificado, que ningún navegador conoce.",
  browsers: [
    {
      name: "iPhone y iPad (Safari)",
      steps: [
        "Toca «Mostrar detalles».",
        "Toca «visitar este sitio web».",
        "Confirma con «Visitar sitio web».",
      ],
    },
    {
      name: "Android (Chrome)",
      steps: ["Toca «Configuración avanzada».", "Toca «Acceder a…» o «Continuar a…»."],
    },
    { name: "Firefox", steps: ["Toca «Avanzado».", "Toca «Aceptar el riesgo y continuar»."] },
  ],
  onlyHere: "Hazlo solo con la dirección que aparece en la pantalla del anfitrión.",
  stuck: {
    name: "Si aun así un iPhone no se conecta",
    steps: [
      "Descarga el certificado aquí abajo.",
      "En Ajustes, toca «Perfil descargado» e instálalo.",
      "En General › Información › Ajustes de confianza de certificados, activa Ofrenda. Puedes quitarlo después de la fiesta.",
    ],
  },
  getCertificate: "Descargar el certificado",
};
