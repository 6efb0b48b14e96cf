"""The tape measure: paths, sight and elbow room. It knows nothing of turns or cards."""
