class SiteError(Exception):
    """A site cannot be built or served, for a reason that its owner can mend."""

    def __init__(self, message: str, details: str | None = None) -> None:
        super().__init__(message)
        self.details = details
