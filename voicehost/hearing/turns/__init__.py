"""When each side starts and stops speaking, block by block, and whose words are wanted."""
