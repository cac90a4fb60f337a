"""Ways to show a game. Each is a `voicehost.events.Screen`, and knows only the events that it is shown."""
