"""What the scripts need to play in real terminals."""
