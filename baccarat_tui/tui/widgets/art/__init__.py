"""Pictures in half blocks, which make two square pixels of each cell. They need full colour."""
