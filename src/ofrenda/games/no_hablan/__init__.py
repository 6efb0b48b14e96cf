"""Los Muertos No Hablan, by Luis M. Pino: race to ten lives, and mind what you say."""
