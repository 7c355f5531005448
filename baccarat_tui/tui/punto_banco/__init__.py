"""The Punto Banco table and its roads."""
