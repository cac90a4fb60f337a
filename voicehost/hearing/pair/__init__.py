"""Two players at two microphones, told apart by which one each is louder in. It knows nothing of words."""
