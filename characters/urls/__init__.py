from characters.urls import checks, exp, sheets

pages = [*sheets.pages, *exp.pages, *checks.pages]
api = [*sheets.api, *exp.api, *checks.api]
