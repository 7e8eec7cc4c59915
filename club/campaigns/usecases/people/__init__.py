"""Who is in a campaign, and for which faction."""
