"""Players who know only what their seat's view tells them."""
