"""Large campaigns. Import these modules only once Django is set up."""
