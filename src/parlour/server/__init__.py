"""HTTP, WebSocket, limits and the built web client."""
