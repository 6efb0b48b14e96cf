"""The listening referee's side of the server: microphones in, heard phrases out."""
