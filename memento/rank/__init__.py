"""How much each finding matters now."""
